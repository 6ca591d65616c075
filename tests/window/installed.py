"""Try an installed game from an empty folder: `python -m tests.window.installed COMMAND`."""

import sys

from tests.window.desktop import Desktop


def main(command):
    with Desktop() as desktop:
        game = desktop.launch(command=[command])
        game.click("play")
        game.click("four-by-ten/blockade")  # its deals come from a data file
        game.settle("play", mode="blockade")
        game.close()
    print(f"{command} plays")


if __name__ == "__main__":
    main(sys.argv[1])
