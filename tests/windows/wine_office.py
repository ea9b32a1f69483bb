"""Turns the office tests' harness to the Windows office under Wine, and runs them. tests/windows/in-office calls it."""

import concurrent.futures
import fnmatch
import os
import pathlib
import socket
import subprocess
import sys
import time
import unittest
import zipfile
from urllib.parse import quote

HERE = pathlib.Path(__file__).resolve().parent
PROGRAM = pathlib.Path(os.environ["CALCLIFE_WINDOWS_OFFICE"]) / "program"
sys.path.insert(0, str(HERE.parent / "office"))
# This Python belongs to an older office, and must know the types of the newer one.
os.environ["URE_MORE_TYPES"] = f"<{(PROGRAM / 'types').as_uri()}>*"
import harness  # noqa: E402
import private_office  # noqa: E402
import screen  # noqa: E402
from harness import SCRATCH, uno, unohelper  # noqa: E402

RESTART_STATUSES = (79, 81)
PLAIN_TEXT = "text/plain;charset=utf-16"


class WindowsOffice(private_office.PrivateOffice):
    def __init__(self, folder, language=None, options=None):
        # With anti-aliasing, this office leaves faint seams in a long border, which the picture does not copy.
        super().__init__(folder, language, {("Office.Common/Drawinglayer", "AntiAliasing"): "false",
                                            ("Office.Common/Misc", "PerformFileExtCheck"): "false",
                                            ("Office.Common/Misc", "CrashReport"): "false",
                                            ("Setup/Product", "WhatsNew"): "false", **(options or {})})

    def install(self, package=private_office.PACKAGE):
        """Does what the Extension Manager would."""
        unpacked = self.folder / "package"
        with zipfile.ZipFile(package) as content:
            content.extractall(unpacked)
        url, data = unpacked.as_uri(), sorted(unpacked.glob("*.xcu"))
        for path in data:
            path.write_text(path.read_text().replace("%origin%", url))
        (self.folder / "configmgr.ini").write_text(
            f"SCHEMA={url}/Settings.xcs\nDATA={' '.join(path.as_uri() for path in data)}\n")
        self.options += [f"-env:CALCLIFE_TYPES={url}/calclife.rdb",
                         f"-env:CALCLIFE_SERVICES={url}/windows_x86_64/calclife.components",
                         f"-env:CALCLIFE_LAYER=userext:{self.folder.as_uri()}/configmgr.ini"]

    def start(self, headless, environment=None):
        """Its pipes are those of Windows, so it is reached through the loopback interface."""
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            address = f"socket,host=127.0.0.1,port={probe.getsockname()[1]},tcpNoDelay=1"
        variables = self.environment(environment)
        variables.pop("SAL_USE_VCLPLUGIN", None)
        local = uno.getComponentContext()
        resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
        self.process = None

        def connected():
            if self.process is None or self.process.poll() in RESTART_STATUSES:
                with open(self.folder / "office.log", "ab") as log:
                    self.process = subprocess.Popen(
                        ["wine", PROGRAM / "soffice.exe", *self.options, "--norestore", "--nologo", "--nodefault",
                         f"--accept={address};urp;", *(["--headless"] if headless else [])],
                        env=variables, stdout=log, stderr=log, start_new_session=True)
            try:
                self.context = resolver.resolve(f"uno:{address};urp;StarOffice.ComponentContext")
                self.bridges += private_office.bridges_to(address)
                self.desktop = self.create("com.sun.star.frame.Desktop")
                return True
            except (private_office.NoConnectException, private_office.RuntimeException):
                return time.sleep(0.2)

        harness.wait_until(connected, "the Windows office", 180)

    def close(self, document):
        """This office can crash, even with no extension installed, if a thread other than its main one closes a
        window that has only just opened."""
        closed = concurrent.futures.Future()

        def close_there():
            try:
                closed.set_result(document.close(True))
            except Exception as failure:
                closed.set_exception(failure)

        harness.on_main_thread(self, close_there)
        closed.result(6 * harness.PATIENCE)


class Text(unohelper.Base, uno.getClass("com.sun.star.datatransfer.XTransferable")):
    def __init__(self, text):
        self.text = text.replace("\n", "\r\n")

    def getTransferData(self, flavour):
        return self.text

    def isDataFlavorSupported(self, flavour):
        return flavour.MimeType == PLAIN_TEXT

    def getTransferDataFlavors(self):
        return (uno.createUnoStruct("com.sun.star.datatransfer.DataFlavor", PLAIN_TEXT, "Unicode-Text",
                                    uno.getTypeByName("string")),)


class SharedScreen(screen.Screen):
    """A Wine server serves one display, so all the tests use the same."""

    def __init__(self, width=None, height=None):
        vars(self).update(vars(DISPLAY), processes=[])

    def start_office(self, *arguments, **options):
        self.office = super().start_office(*arguments, **options)
        return self.office

    def set_clipboard(self, text):
        """This office sees nothing that another program put on the clipboard."""
        self.office.create("com.sun.star.datatransfer.clipboard.SystemClipboard").setContents(Text(text), None)
        time.sleep(0.5)

    def clipboard(self):
        content = self.office.create("com.sun.star.datatransfer.clipboard.SystemClipboard").getContents()
        flavour, = Text("").getTransferDataFlavors()
        held = content and content.isDataFlavorSupported(flavour)
        return content.getTransferData(flavour).replace("\r\n", "\n") if held else ""


def each_test(suite):
    for one in suite:
        yield from each_test(one) if isinstance(one, unittest.TestSuite) else [one]


def chosen_tests(names):
    lines = (HERE / "cannot_run.txt").read_text().splitlines()
    left_out = [line.split()[0] for line in lines if line and not line.startswith("#")]
    tests = each_test(unittest.defaultTestLoader.loadTestsFromNames(names))
    return unittest.TestSuite(test for test in tests if not any(fnmatch.fnmatch(test.id(), one) for one in left_out))


if __name__ == "__main__":
    DISPLAY = screen.Screen(1400, 900)
    os.environ["DISPLAY"] = DISPLAY.display
    with zipfile.ZipFile(private_office.PACKAGE) as release:
        uno.getComponentContext().getByName("/singletons/com.sun.star.reflection.theTypeDescriptionManager").insert(
            pathlib.Path(release.extract("calclife.rdb", SCRATCH)).as_uri())
    pathlib.PurePath.as_uri = lambda path: "file:///Z:" + quote(str(path))
    harness.PrivateOffice, screen.Screen = WindowsOffice, SharedScreen
    sys.exit(not unittest.TextTestRunner(verbosity=2).run(chosen_tests(sys.argv[1:])).wasSuccessful())
