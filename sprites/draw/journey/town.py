"""What fills a street between its stalls."""

import random
from typing import NamedTuple

from game.progress.stalls import STREETS
from game.scenes.base import street_plan as plan
from sprites.draw.bazaar import street
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.journey.houses import ROOF, cypress, house, oval, yard
from sprites.draw.journey.trades import TRADES
from sprites.draw.palette import mix
from sprites.draw.svg import Point, place


class Thing(NamedTuple):
    """A drawing, and how far it spreads from `x`, so that a strip holds only what shows in it."""

    x: float
    reach: float
    drawing: str


def town(number: int, vista: float) -> list[Thing]:
    """Houses, yards and trees wherever they hide neither the way nor a stall, back to front."""
    chance = random.Random(number * 7).random
    here = STREETS[number - 1]
    spots = plan.spots(here)
    road = [point for stall in here.stalls for point in plan.way_to(stall, 12)]
    road += plan.way_out(here, 12) + (plan.haggle_way(12) if number == 1 else [])
    clear = [(x - 42, y - 40, x + 42, y + 46) for x, y in road]
    for stall in here.stalls:
        (x, y), size = spots[stall.id], plan.stall_scale(stall)
        clear.append((x - 120 * size, y - 110 * size, x + 120 * size, y + 70 * size))
    x, y = spots[here.road[-1].id]
    clear += [(x - 215, y - 100, x + 215, y + 80), (0, 300, plan.GATE[0] + 190, plan.GATE[1] + 50)]
    clear.append((vista - 150, 400, vista + 150, 560))
    if number == 1:
        clear.append(
            (plan.HAGGLE[0] - 110, plan.HAGGLE[1] - 60, plan.HAGGLE[0] + 110, plan.HAGGLE[1] + 60)
        )
    standing: list[tuple[float, Thing]] = []

    def fits(x: float, y: float, half: float, height: float) -> bool:
        return half <= x <= plan.WIDTH - half and not any(
            left < x + half and x - half < right and top < y and y - height < bottom
            for left, top, right, bottom in clear
        )

    yards: list[Point] = []
    stalls = [*spots.values(), *([plan.HAGGLE] if number == 1 else [])]
    paving = TRADES[number - 1].paving
    court = oval(0, -10, 98, 34, mix(paving, SHADE, 0.66), stroke=mix(paving, SHADE, 0.5))
    for _ in range(900):
        x, y = round(plan.WIDTH * chance()), round(680 + 340 * chance())
        hidden = any(abs(x - sx) < 200 and 0 < sy - y < 230 for sx, sy in stalls)
        if (
            not hidden
            and fits(x, y + 20, 96, 116)
            and all(abs(x - other) > 520 for other, _ in yards)
        ):
            standing.append((y, Thing(x, 110, place(x, y, court, yard(number, len(yards))))))
            yards.append((x, y))
            clear.append((x - 90, y - 50, x + 90, y + 10))
    for foot in range(590, 1200, 70):
        x = round(30 * chance())
        while x < plan.WIDTH:
            half, height, y = (
                46 + int(26 * chance()),
                72 + int(50 * chance()),
                foot + round(20 * chance()),
            )
            shade = 0.3 + 0.36 * (foot - 575) / 600 + 0.12 * chance()
            if foot < 600:
                height -= 22
            if chance() < 0.85 and fits(x + half, y, half, height + ROOF - 24):
                standing.append(
                    (
                        y,
                        Thing(
                            x + half,
                            half + 36,
                            place(x + half, y, house(number, half, height, shade, chance)),
                        ),
                    )
                )
                x += 2 * half + int(90 * chance() ** 2)
            elif chance() < 0.3 and fits(x + 18, y, 18, 100):
                green = mix("#1F5A58", SHADE, shade)
                tree = (
                    place(0, 0, street.palm(green), scale=0.55) if number == 3 else cypress(green)
                )
                standing.append(
                    (y, Thing(x + 18, 60, place(x + 18, y, tree, scale=0.7 + 0.25 * chance())))
                )
                x += 70
            else:
                x += 22
    return [thing for _, thing in sorted(standing)]
