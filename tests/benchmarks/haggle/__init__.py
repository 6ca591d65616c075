"""Model players for Haggle, and the balance that they measure."""
