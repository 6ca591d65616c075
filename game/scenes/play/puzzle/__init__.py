"""A puzzle at the table: its task, its verdict and the way to the next."""
