LAYOUTS = (
    "4S 5H 3H | 2D 3S | 4H 2C 2S 2H",
    "5H 4C 3C | 3H 2D 2S 4H | 3D 2C 2H",
    "5C 3S 5H | 3H 3D 4C 2H 2D 4H | 3C 2S 2C",
)
