"""An office under measurement, with the baselines that are written in Basic."""

import re
import time
from pathlib import Path

from frames import Probe
from harness import Sheet, parsed_url, run
from screen import grid_box

COLUMNS, ROWS = 234, 226

# One read, one write, typed arrays, a running sum of columns, and the screen locked meanwhile.
BASIC = """
Option Explicit
Function Plain() As Object
    Plain = ThisComponent.CurrentController.ActiveSheet.NamedRanges.getByName("Plain").ReferredCells
End Function

Sub Generation
    Dim cells As Object, data, row, x As Long, y As Long, n As Long, s As Long, r As Long
    cells = Plain()
    data = cells.getDataArray()
    Dim old(-1 To 226, -1 To 234) As Integer, live(-1 To 226, -1 To 234) As Integer, sums(-1 To 234) As Integer
    For y = 0 To 225
        row = data(y)
        For x = 0 To 233
            If row(x) <> "" Then old(y, x) = row(x) : live(y, x) = 1
        Next x
    Next y
    For y = 0 To 225
        row = data(y)
        For x = 0 To 233
            sums(x) = live(y - 1, x) + live(y, x) + live(y + 1, x)
        Next x
        For x = 0 To 233
            s = old(y, x)
            n = sums(x - 1) + sums(x) + sums(x + 1) - live(y, x)
            If s > 2 And n > 5 Then
                r = 1
            ElseIf s = 3 And n > 3 Then
                r = 4
            ElseIf s <> 1 And n > 4 Then
                r = 3
            ElseIf s = 0 Then
                r = -(n = 3)
            ElseIf n = 2 Or n = 3 Then
                r = s
            Else
                r = 0
            End If
            If r = 0 Then row(x) = "" Else row(x) = r
        Next x
        data(y) = row
    Next y
    ThisComponent.lockControllers()
    cells.setDataArray(data)
    ThisComponent.unlockControllers()
End Sub

' Frames are made beforehand, so that this costs only the write, and no transfer from another process.
Global frames(1)
Sub Remember(index As Long)
    frames(index) = Plain().getDataArray()
End Sub
Sub Show(index As Long)
    Plain().setDataArray(frames(index))
End Sub
"""


class Bench:
    def __init__(self, office, screen=None):
        self.office, self.screen = office, screen
        self.document = office.open()
        if screen:
            screen.maximise(self.document)
        self.document.BasicLibraries.createLibrary("Bench").insertByName("Life", BASIC)
        self.process = Path("/proc") / run("pgrep", "-g", office.process.pid, "soffice.bin", text=True).strip()

    def cpu(self):
        return sum(int(ticks) for ticks in (self.process / "stat").read_text().split()[13:15]) / 100

    def megabytes(self, kind="VmRSS"):
        return int(re.search(kind + r":\s*(\d+)", (self.process / "status").read_text())[1]) / 1024

    def basic(self, name, *arguments):
        script = f"vnd.sun.star.script:Bench.Life.{name}?language=Basic&location=document"
        self.document.ScriptProvider.getScript(script).invoke(arguments, (), ())

    def idle(self):
        self.office.create("com.sun.star.awt.Toolkit").processEventsToIdle()

    def time(self, action):
        """The seconds until the action is over and Calc has nothing left to do."""
        self.idle()
        start = time.monotonic()
        action()
        self.idle()
        return time.monotonic() - start

    def soup(self, columns=COLUMNS, rows=ROWS, pixels=3, speed=60):
        self.office.command(self.document, "NewUniverse", Columns=columns, Rows=rows, CellSize=pixels, Rule="Revisited")
        life = Sheet(self.office, self.document, self.document.CurrentController.ActiveSheet)
        life.universe.randomize(0.35, 1)
        life["Speed"] = speed
        return life

    def plain_sheet(self):
        """A sheet with the same look and two frames of the same soup, which the extension no longer knows."""
        life = self.soup()
        cells, names = life.range, life.sheet.NamedRanges
        names.addNewByName("Plain", cells.AbsoluteName, cells.getCellByPosition(0, 0).CellAddress, 0)
        for index in (0, 1):
            life.universe.step(10)
            self.basic("Remember", index)
        names.removeByName("Life_Universe")
        self.idle()
        return cells

    def probe(self, left, top, width=30, height=30):
        x, y, _, _ = grid_box(self.document)
        return Probe(self.screen, (x + left, y + top, x + left + width, y + top + height))

    def watch(self, probe, seconds):
        """Frames a second, and seconds of processor time for each."""
        before = self.cpu()
        frames = len(probe.changes(seconds))
        return frames / seconds, (self.cpu() - before) / max(frames, 1)

    def stopper(self):
        """Returns a function that gives the command Run in one call, and returns how long that took."""
        url = parsed_url(self.office, "org.calclife:Run")
        give = self.document.CurrentController.Frame.queryDispatch(url, "", 0).dispatch

        def stop():
            start = time.monotonic()
            give(url, ())
            return time.monotonic() - start
        return stop

    def cpu_for_each(self, action, times):
        before = self.cpu()
        for index in range(times):
            action(index)
            self.idle()
        return (self.cpu() - before) / times
