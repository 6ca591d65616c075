"""Sentences that speak of the mouse, and what stands in for each under another device.

`_` makes the swap, and fills in `{use}`, `{draw}` and `{next_playable}` with a key or a button.
"""

from game.text import N_

BY_TOUCH = {
    "Type or paste a number from 1 to {last}, or a code such as carpet/doormat/408.": N_(
        "Tap in a number from 1 to {last}, or paste a code such as carpet/doormat/408."
    ),
    "Type up to three": N_("Tap + and − to change"),
    "Click to change": N_("Tap + and − to change"),
    "Click to continue": N_("Tap to continue"),
    "The solver is playing. Click or press any key for your turn.": N_(
        "The solver is playing. Tap for your turn."
    ),
    "Click again, or press Enter.": N_("Tap again to confirm."),
    "Click two cards that add up to ten. An ace is one, and a ten goes alone.": N_(
        "Tap two cards that add up to ten. An ace is one, and a ten goes alone."
    ),
    "Build each suit up from its ace. With no card to play, click the stock.": N_(
        "Build each suit up from its ace. With no card to play, tap the stock."
    ),
    "Build each suit up from its ace. With no waste, or no card to play, click the stock.": N_(
        "Build each suit up from its ace. With no waste, or no card to play, tap the stock."
    ),
    "Click to copy this deal’s code.": N_("Tap to copy this deal’s code."),
    "Click to copy this puzzle’s code.": N_("Tap to copy this puzzle’s code."),
    "Click or drag to see any move. A cross is a costly move, and an arrow is luck.": N_(
        "Tap or drag to see any move. A cross is a costly move, and an arrow is luck."
    ),
    "Click a card that an arch asks for, or draw. Get every card to its arch to win.": N_(
        "Tap a card that an arch asks for, or draw. Get every card to its arch to win."
    ),
    "Click the jar, or drag the waste’s top card into it. It holds one card.": N_(
        "Tap the jar, or drag the waste’s top card into it. It holds one card."
    ),
    "Click the tongs, then a card in the carpet. It swaps with the waste’s top card.": N_(
        "Tap the tongs, then a card in the carpet. It swaps with the waste’s top card."
    ),
    "Click the sandglass to reverse the whole waste. Its bottom card comes to the top.": N_(
        "Tap the sandglass to reverse the whole waste. Its bottom card comes to the top."
    ),
    "Click a card to send it to its arch, from ace to king. Get all 52 there to win.": N_(
        "Tap a card to send it to its arch, from ace to king. Get all 52 there to win."
    ),
    "Click the stock to draw; there is no redeal. A gap fills from the waste at once.": N_(
        "Tap the stock to draw; there is no redeal. A gap fills from the waste at once."
    ),
    "Nothing fits, so click the stock.": N_("Nothing fits, so tap the stock."),
    "Build each suit up from its ace. First click the stock, to see the next card.": N_(
        "Build each suit up from its ace. First tap the stock, to see the next card."
    ),
    "Play now: click a card that an arch asks for. Its gap takes {card}.": N_(
        "Play now: tap a card that an arch asks for. Its gap takes {card}."
    ),
    (
        "Click a card that an arch asks for, or the stock to draw. The waste’s top card"
        " fills each gap."
    ): N_(
        "Tap a card that an arch asks for, or the stock to draw. The waste’s top card"
        " fills each gap."
    ),
    "Click two cards that make ten and can be joined: neighbours, or round the outer lane.": N_(
        "Tap two cards that make ten and can be joined: neighbours, or round the outer lane."
    ),
    "Click cards one by one until they add up to ten.": N_(
        "Tap cards one by one until they add up to ten."
    ),
    (
        "Click a ten, then a court that shares a side with it: both leave. A ten goes"
        " alone only if no court is beside it."
    ): N_(
        "Tap a ten, then a court that shares a side with it: both leave. A ten goes"
        " alone only if no court is beside it."
    ),
    "Pick a card and point at its partner, to see what the move would do.": N_(
        "Pick a card and touch and hold its partner, to see what the move would do."
    ),
    "Click a ten, then the court that it should break.": N_(
        "Tap a ten, then the court that it should break."
    ),
    "Pick a card and point at its partner, to see where the stock would land.": N_(
        "Pick a card and touch and hold its partner, to see where the stock would land."
    ),
    "Pick a card and point at a partner: the charms that would fire light up.": N_(
        "Pick a card and touch and hold a partner: the charms that would fire light up."
    ),
    "Point at the row of marks by the merchant to see the prices to come.": N_(
        "Touch and hold the row of marks by the merchant to see the prices to come."
    ),
    "Point at the round’s number to see the prices to come.": N_(
        "Touch and hold the round’s number to see the prices to come."
    ),
    "A removal scores its points times its multiplier. Point at a partner to see both.": N_(
        "A removal scores its points times its multiplier. Touch and hold a partner to see both."
    ),
    "Point at a marked card to read what it does.": N_(
        "Touch and hold a marked card to read what it does."
    ),
}

BY_KEYS = {
    "Build each suit up from its ace. With no card to play, click the stock.": N_(
        "Build each suit up from its ace. With no card to play, press {draw} to draw."
    ),
    "Build each suit up from its ace. With no waste, or no card to play, click the stock.": N_(
        "Build each suit up from its ace. With no waste, or no card to play, press {draw} to draw."
    ),
    "Build each suit up from its ace. First click the stock, to see the next card.": N_(
        "Build each suit up from its ace. First press {draw}, to see the next card."
    ),
    "Click to continue": N_("Press {use} to continue"),
    "Click to change": N_("Press {use} to change"),
    "Click to copy this deal’s code.": N_("Press {use} to copy this deal’s code."),
    "Click to copy this puzzle’s code.": N_("Press {use} to copy this puzzle’s code."),
    "The solver is playing. Click or press any key for your turn.": N_(
        "The solver is playing. Press {use} for your turn."
    ),
    "Click or drag to see any move. A cross is a costly move, and an arrow is luck.": N_(
        "Left and right show any move. A cross is a costly move, and an arrow is luck."
    ),
    "Click the jar, or drag the waste’s top card into it. It holds one card.": N_(
        "Choose the jar to put the waste’s top card into it. It holds one card."
    ),
    "Click the sandglass to reverse the whole waste. Its bottom card comes to the top.": N_(
        "Choose the sandglass to reverse the whole waste. Its bottom card comes to the top."
    ),
    "Click a card to send it to its arch, from ace to king. Get all 52 there to win.": N_(
        "Choose a card to send it to its arch, from ace to king. Get all 52 there to win."
    ),
    "Click the stock to draw; there is no redeal. A gap fills from the waste at once.": N_(
        "Press {draw} to draw; there is no redeal. A gap fills from the waste at once."
    ),
    "Nothing fits, so click the stock.": N_("Nothing fits, so press {draw} to draw."),
    "Play now: click a card that an arch asks for. Its gap takes {card}.": N_(
        "Play now: {next_playable} finds a card, and {use} plays it. Its gap takes {card}."
    ),
    (
        "Click a card that an arch asks for, or the stock to draw. The waste’s top card"
        " fills each gap."
    ): N_(
        "Choose a card that an arch asks for, or press {draw} to draw. The waste’s top"
        " card fills each gap."
    ),
    "Click again, or press Enter.": N_("Press {use} again to confirm."),
    "Swap two cards that share a side, or drag one onto the other. It uses no removal.": N_(
        "Swap two cards that share a side. It uses no removal."
    ),
    "Click two cards that add up to ten. An ace is one, and a ten goes alone.": N_(
        "Choose two cards that add up to ten. An ace is one, and a ten goes alone."
    ),
    "Click a card that an arch asks for, or draw. Get every card to its arch to win.": N_(
        "Choose a card that an arch asks for, or draw. Get every card to its arch to win."
    ),
    "Click the tongs, then a card in the carpet. It swaps with the waste’s top card.": N_(
        "Choose the tongs, then a card in the carpet. It swaps with the waste’s top card."
    ),
    "Click two cards that make ten and can be joined: neighbours, or round the outer lane.": N_(
        "Choose two cards that make ten and can be joined: neighbours, or round the outer lane."
    ),
    "Click cards one by one until they add up to ten.": N_(
        "Choose cards one by one until they add up to ten."
    ),
    (
        "Click a ten, then a court that shares a side with it: both leave. A ten goes"
        " alone only if no court is beside it."
    ): N_(
        "Choose a ten, then a court that shares a side with it: both leave. A ten goes"
        " alone only if no court is beside it."
    ),
    "Pick a card and point at its partner, to see what the move would do.": N_(
        "Pick a card and move to its partner, to see what the move would do."
    ),
    "Click a ten, then the court that it should break.": N_(
        "Choose a ten, then the court that it should break."
    ),
    "Pick a card and point at its partner, to see where the stock would land.": N_(
        "Pick a card and move to its partner, to see where the stock would land."
    ),
    "Pick a card and point at a partner: the charms that would fire light up.": N_(
        "Pick a card and move to a partner: the charms that would fire light up."
    ),
    "Point at the row of marks by the merchant to see the prices to come.": N_(
        "Move to the row of marks by the merchant to see the prices to come."
    ),
    "Point at the round’s number to see the prices to come.": N_(
        "Move to the round’s number to see the prices to come."
    ),
    "A removal scores its points times its multiplier. Point at a partner to see both.": N_(
        "A removal scores its points times its multiplier. Move to a partner to see both."
    ),
    "Point at a marked card to read what it does.": N_(
        "Move to a marked card to read what it does."
    ),
}

BY_PAD = BY_KEYS | {
    "Type or paste a number from 1 to {last}, or a code such as carpet/doormat/408.": N_(
        "Enter a number from 1 to {last}, or a puzzle’s code."
    ),
    "Type up to three": N_("Up and down turn a letter"),
}
