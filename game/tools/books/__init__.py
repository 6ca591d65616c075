"""Makes the twists' books of layouts.

It swaps two cards at a time until a layout can be won, is lost without its twist, and random play
wins about the share that its page asks for. Mirror layouts start from a sketch that is built
backwards, since few random ones can be won. On the harder pages of `sampler` and `jar`, the obvious
habit loses too. A kind of goal that twists may use is listed in `goals`.
"""
