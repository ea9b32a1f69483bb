"""Starts a LibreOffice with CalcLife installed in a profile of its own, and connects to it by a named pipe.

The user's own LibreOffice, running or not, is never touched. This needs the Python that has `uno`.
"""

import os
import shutil
import signal
import subprocess
import time
import uuid
from pathlib import Path
from typing import Any, Mapping, Optional

import uno
from com.sun.star.connection import NoConnectException
from com.sun.star.uno import RuntimeException

import calclife

BUILD = Path(os.environ.get("CALCLIFE_BUILD", Path(__file__).resolve().parent.parent / "build")).resolve()
PACKAGE = Path(os.environ.get("CALCLIFE_PACKAGE", BUILD / "CalcLife.oxt"))
PROGRAM = Path(shutil.which("soffice") or "/usr/lib/libreoffice/program/soffice").resolve().parent

SETTINGS = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">{}</oor:items>
"""
SETTING = '<item oor:path="/org.openoffice.{}"><prop oor:name="{}" oor:op="fuse"><value>{}</value></prop></item>'
QUIET_START = {
    ("Office.Common/Misc", "ShowTipOfTheDay"): "false",
    ("Office.Common/Misc", "FirstRun"): "false",
    ("Office.Common/Save/Document", "WarnAlienFormat"): "false",
    ("Setup/Product", "ooSetupLastVersion"): "99.9",
}


def properties(**values: Any) -> tuple[Any, ...]:
    """Keyword arguments as a sequence of PropertyValue."""
    return tuple(uno.createUnoStruct("com.sun.star.beans.PropertyValue", name, 0, value, 0)
                 for name, value in values.items())


def bridges_to(address: str) -> list[Any]:
    """The connections that this process has to that address."""
    local = uno.getComponentContext()
    factory = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.BridgeFactory", local)
    return [bridge for bridge in factory.ExistingBridges if address in bridge.Description]


class PrivateOffice:
    """One office process, with its profile in `folder`."""

    def __init__(self, folder: Path, language: Optional[str] = None,
                 options: Optional[Mapping[tuple[str, str], str]] = None) -> None:
        self.folder = folder
        self.options = [f"-env:UserInstallation={(folder / 'profile').as_uri()}",
                        f"-env:UNO_SHARED_PACKAGES_CACHE={(folder / 'shared').as_uri()}"]
        self.process: Optional[subprocess.Popen[bytes]] = None
        self.context: Any = None
        self.desktop: Any = None
        self.bridges: list[Any] = []
        settings = {**QUIET_START, **(options or {})}
        if language:
            settings["Office.Linguistic/General", "UILocale"] = language
            settings["Setup/L10N", "ooLocale"] = language
            settings["Setup/L10N", "ooSetupSystemLocale"] = {"fr": "fr-FR"}.get(language, language)
        user = folder / "profile" / "user"
        if not user.exists():
            user.mkdir(parents=True)
            items = "".join(SETTING.format(path, name, value) for (path, name), value in settings.items())
            (user / "registrymodifications.xcu").write_text(SETTINGS.format(items))

    def environment(self, extra: Optional[Mapping[str, str]] = None) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items()
                     if name not in ("URE_MORE_TYPES", "URE_BOOTSTRAP", "UNO_PATH")}
        return {**inherited, **(extra or {})}

    def unopkg(self, command: str, *arguments: str) -> str:
        # Root may install only for all users, which here means the private folder "shared".
        scope = ["--shared"] if os.name == "posix" and os.geteuid() == 0 else []
        return subprocess.run([str(PROGRAM / "unopkg"), command, *scope, *arguments, *self.options], check=True,
                              env=self.environment(), stdout=subprocess.PIPE, text=True).stdout

    def install(self, package: Path = PACKAGE) -> None:
        self.unopkg("add", "--force", "--suppress-license", str(package))

    def launcher(self) -> list[str]:
        return [str(PROGRAM / "soffice")]

    def start(self, headless: bool, environment: Optional[Mapping[str, str]] = None) -> None:
        address = f"pipe,name=calclife-{uuid.uuid4().hex}"
        with open(self.folder / "office.log", "ab") as log:
            self.process = subprocess.Popen(
                [*self.launcher(), *self.options, "--norestore", "--nologo", "--nodefault",
                 f"--accept={address};urp;", *(["--headless"] if headless else [])],
                env=self.environment(environment), stdout=log, stderr=log, start_new_session=True)
        deadline = time.monotonic() + 120
        while True:
            try:
                self.context = calclife.connect(address)
                self.bridges += bridges_to(address)
                self.desktop = self.create("com.sun.star.frame.Desktop")
                return
            except (NoConnectException, RuntimeException):
                if self.process.poll() is not None or time.monotonic() > deadline:
                    self.kill()
                    raise RuntimeError(f"LibreOffice did not start; see {self.folder / 'office.log'}") from None
                time.sleep(0.1)

    def create(self, service: str) -> Any:
        return self.context.ServiceManager.createInstanceWithContext(service, self.context)

    def open(self, url: str = "private:factory/scalc", **options: Any) -> Any:
        return self.desktop.loadComponentFromURL(url, "_blank", 0, properties(OnMainThread=True, **options))

    def close(self, document: Any) -> None:
        """Closes it without saving."""
        document.close(True)

    def command(self, document: Any, url: str, **arguments: Any) -> None:
        """Gives a command as a menu would. A bare name is one of CalcLife's."""
        self.create("com.sun.star.frame.DispatchHelper").executeDispatch(
            document.CurrentController.Frame, url if ":" in url else f"org.calclife:{url}", "", 0,
            properties(**arguments))

    def quit(self) -> int:
        """Ends the office without saving, and returns its exit status."""
        assert self.process is not None
        try:
            for document in self.desktop.Components:
                if hasattr(document, "setModified"):
                    document.setModified(False)
            self.desktop.terminate()
        except (RuntimeException, SystemError):
            pass  # It has gone already, or went before it could answer.
        try:
            return self.process.wait(20)
        except subprocess.TimeoutExpired:
            return -1
        finally:
            self.kill()

    def kill(self) -> None:
        """Ends the process group that `start` made, and the connection to it."""
        if self.process is not None and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        # This waits for the connection's threads, which can crash Python if they are still running as it exits.
        while self.bridges:
            self.bridges.pop().dispose()
