"""Counts, from outside the office, the frames that reach a screen."""

import ctypes
import time

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = ctypes.c_void_p
x11.XDefaultRootWindow.restype = ctypes.c_ulong


class XImage(ctypes.Structure):
    _fields_ = [("width", ctypes.c_int), ("height", ctypes.c_int), ("xoffset", ctypes.c_int),
                ("format", ctypes.c_int), ("data", ctypes.c_void_p)]


x11.XGetImage.restype = ctypes.POINTER(XImage)


class Probe:
    """Reads a small box of the screen, which takes well under a millisecond."""

    def __init__(self, screen, box):
        self.display = ctypes.c_void_p(x11.XOpenDisplay(screen.display.encode()))
        self.root = ctypes.c_ulong(x11.XDefaultRootWindow(self.display))
        self.box = box

    def pixels(self):
        left, top, right, bottom = self.box
        image = x11.XGetImage(self.display, self.root, left, top, right - left, bottom - top, ctypes.c_ulong(-1), 2)
        data = ctypes.string_at(image.contents.data, 4 * (right - left) * (bottom - top))
        x11.XDestroyImage(image)
        return data

    def changes(self, seconds):
        """The times at which the box was seen to change, looking every two milliseconds."""
        times, last, end = [], self.pixels(), time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(0.002)
            if (now := self.pixels()) != last:
                times.append(time.monotonic())
                last = now
        return times
