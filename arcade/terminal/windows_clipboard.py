"""The Windows clipboard. The standard library reaches it only through ctypes."""

import ctypes
import sys
from contextlib import ExitStack
from ctypes import wintypes

assert sys.platform == "win32"

_CF_UNICODETEXT, _GMEM_MOVEABLE, _HWND_MESSAGE = 13, 2, -3

_kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
_user32 = ctypes.WinDLL("user32", use_last_error=True)
# Without these, ctypes would cut each handle and pointer to 32 bits.
_kernel32.GlobalAlloc.restype = _kernel32.GlobalLock.restype = wintypes.HANDLE
_user32.CreateWindowExW.restype = _user32.SetClipboardData.restype = wintypes.HANDLE


def copy(text: str) -> None:
    """Raises OSError if Windows refuses, as it does while another program uses the clipboard."""
    data = f"{text}\0".replace("\n", "\r\n").encode("utf-16-le")
    with ExitStack() as cleanup:
        window = _hidden_window()  # The clipboard needs a window as its owner.
        cleanup.callback(_user32.DestroyWindow, window)
        _checked(_user32.OpenClipboard(window))
        cleanup.callback(_user32.CloseClipboard)
        _checked(_user32.EmptyClipboard())
        memory = _handle(_kernel32.GlobalAlloc(_GMEM_MOVEABLE, ctypes.c_size_t(len(data))))
        ctypes.memmove(_handle(_kernel32.GlobalLock(memory)), data, len(data))
        _kernel32.GlobalUnlock(memory)
        _checked(_user32.SetClipboardData(_CF_UNICODETEXT, memory))  # Windows now owns the memory.


def _hidden_window() -> wintypes.HANDLE:
    no_style_or_size, parent = (0, 0, 0, 0, 0), wintypes.HWND(_HWND_MESSAGE)
    return _handle(
        _user32.CreateWindowExW(0, "STATIC", None, *no_style_or_size, parent, None, None, None)
    )


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


def _handle(result: int | None) -> wintypes.HANDLE:
    return wintypes.HANDLE(_checked(result))
