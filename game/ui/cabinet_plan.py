"""The shapes of the Collection's cabinet, in design units. Its drawings are made from this."""

CABINETS = {
    "collection/cabinet": (1440, 1020),
    "collection/cabinet-wide": (1880, 1020),
    "collection/cabinet-tall": (1060, 1840),
}
