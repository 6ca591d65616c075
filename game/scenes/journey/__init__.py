"""The Journey's map."""
