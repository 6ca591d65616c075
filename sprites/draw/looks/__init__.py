"""The designs that stars unlock: rugs, boards and card backs."""
