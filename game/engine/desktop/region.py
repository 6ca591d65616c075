"""The region that Windows or macOS is set to. SDL tells only their languages."""

import ctypes
import sys

_LONGEST = 256
_UTF_8 = 0x08000100
_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"


def formats_locale() -> str:
    """Such as `es-MX` or `en_US@rg=dezzzz`. Empty if the system doesn't say."""
    if sys.platform == "win32":
        name = ctypes.create_unicode_buffer(_LONGEST)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, _LONGEST)
        return name.value
    library, text = ctypes.CDLL(_CORE_FOUNDATION), ctypes.create_string_buffer(_LONGEST)
    library.CFLocaleCopyCurrent.restype = library.CFLocaleGetIdentifier.restype = ctypes.c_void_p
    locale = ctypes.c_void_p(library.CFLocaleCopyCurrent())
    identifier = ctypes.c_void_p(library.CFLocaleGetIdentifier(locale))
    library.CFStringGetCString(identifier, text, ctypes.c_long(_LONGEST), _UTF_8)
    library.CFRelease(locale)
    return text.value.decode()
