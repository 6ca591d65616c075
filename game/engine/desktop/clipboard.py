"""The system clipboard, which may be empty, hold no text or be out of reach."""

import pygame


def paste() -> str:
    """A byte that isn't UTF-8 comes as U+FFFD, for the reader to refuse."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        return bytes(error.object).decode(errors="replace")
    except pygame.error:
        return ""


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
