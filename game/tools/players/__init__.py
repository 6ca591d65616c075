"""The model players. Each plays a real `Session`, and none chooses by a face-down card.

The stalls, the pars and the house's scores follow from their seeds, so a change to what they draw
from the generator, or to the order in which they do, changes those.
"""
