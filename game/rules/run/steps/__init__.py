"""The steps of a run away from its board. Each lists its moves, and makes one."""
