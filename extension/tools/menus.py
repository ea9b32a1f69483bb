"""The Life menu, the toolbar and the sidebar.

An entry is a command, `-` for a separator, `Name>` for a submenu, or `Command:ControlType:width` for a control of
the toolbar. A command's icon is icons/<command>.svg.
"""

MENUS = {
    "Life": """NewUniverse UseSelection Settings - Run Step Back GoToGeneration Reset Viewer - Clear Random -
               Rules> Patterns> Selection> Plane> Laboratory> Options> - Examples>""",
    "Rules": "EditRule LoadRuleFile ExportRule ExplainCell - DrawState ChangeColour",
    "Patterns": "Library PastePattern CopyRle - OpenPattern SavePattern - ExportPng ExportGif",
    "Selection": """RandomFill - RotateRight RotateLeft FlipLeftRight FlipTopBottom -
                    ShiftLeft ShiftRight ShiftUp ShiftDown - AdvanceSelection ConvertToValues""",
    "Plane": "MoveWindow CentreWindow Follow",
    "Laboratory": "RecordHistory Census - Search LoadResult Sweep",
    "Options": "Draw StepSize StopWhenSettled LivePicture",
    "Examples": """ExampleBestiary ExampleGun ExampleLesson ExampleChallenge -
                   ExampleRevisited ExampleUlam ExampleSnow - ExampleGates""",
}
BUTTONS = "NewUniverse Library - Reset Back Run:ToggleButton Step - Clear Random Draw:ToggleButton - Viewer"
TOOLBAR = f"{BUTTONS} - Rule:Combobox:190 - Speed:Combobox:90"
# src/calc/ui/sidebar_pages.cpp fills these.
SIDEBAR_PANELS = ("Settings", "Overview", "Library")
