"""Connects a Python process to a running LibreOffice that has CalcLife. Copy this file beside your script.

    office = calclife.connect("pipe,name=life")    # For soffice --accept="pipe,name=life;urp;"

It needs the Python that has `uno`, and an office on the same computer.
"""

from typing import Any

import uno

SINGLETONS = "/singletons/com.sun.star."


def connect(address: str) -> Any:
    """Returns the office's component context, after teaching this process the types of the installed extension."""
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    office = resolver.resolve(f"uno:{address};urp;StarOffice.ComponentContext")
    folder = office.getByName(SINGLETONS + "deployment.PackageInformationProvider").getPackageLocation("org.calclife")
    types = local.getByName(SINGLETONS + "reflection.theTypeDescriptionManager")
    if folder and not types.hasByHierarchicalName("org.calclife.XUniverses"):
        types.insert(f"{folder}/calclife.rdb")
    return office
