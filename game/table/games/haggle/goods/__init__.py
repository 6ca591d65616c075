"""The goods in the pouch, and the deck that they change."""
