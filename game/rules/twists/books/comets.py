LAYOUTS = (
    ".. .. .. .. .. 4D .. JH .. .. .. JD .. 6C .. .. .. 7C QD 3C 6D .. 4H KC",
    ".. .. .. .. .. .. 4D 6H 2C QC JH .. JD QD 6C 4C 4S .. KH 6S 4H KC 8S 6D",
    "JD .. 6D QD .. .. 4C 4S JH QS .. QC 5C 4H 6H JC 6S KC KH 6C 8S 4D 2C 5D",
)
