"""The parts that the deck is drawn from. A card is 250 by 350 units."""
