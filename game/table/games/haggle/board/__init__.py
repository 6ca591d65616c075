"""All that happens on Haggle's cards: their marks, scores and signs, and picking them."""
