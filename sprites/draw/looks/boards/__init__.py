"""Boards for Four by Ten. Each keeps a dark lane inside its frame, for the paths of Blockade."""
