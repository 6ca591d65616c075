"""Haggle's charms, goods, people and house rules, and the editions that name them."""
