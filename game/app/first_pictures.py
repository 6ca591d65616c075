"""The first frame's large pictures, begun while the rest of the game is still loading."""

from concurrent.futures import ThreadPoolExecutor

from game.app.options import Options
from game.engine.graphics.rasteriser import Rasteriser
from game.scenes.title.heading import logo_source
from game.ui.backdrop import backdrop_sources


class FirstPictures:
    """Starts the rasteriser on a guess at the window's size."""

    def __init__(self, options: Options) -> None:
        self.rasteriser = Rasteriser()
        self._helper = ThreadPoolExecutor(1)  # or the logo would wait its turn behind the city
        self._at_a_table = options.mode is not None
        self._size: tuple[int, int] | None = None

    def expect(self, size: tuple[int, int] | None) -> None:
        """The window's likely size in pixels, in place of any earlier guess."""
        if size and size != self._size:
            self._size = size
            city, dimmed_city = backdrop_sources(size)
            self.rasteriser.cancel()
            if self._at_a_table:
                self.rasteriser.add([dimmed_city])
            else:
                logo = logo_source(size)
                painting = self._helper.submit(logo.paint)
                self.rasteriser.add([city, logo._replace(paint=painting.result)])
                # The buttons need it, and the window is still appearing when the logo is done.
                self._helper.submit(__import__, "game.storage")

    def close(self) -> None:
        """SDL mustn't be shut down under either thread."""
        self.rasteriser.close()
        self._helper.shutdown()
