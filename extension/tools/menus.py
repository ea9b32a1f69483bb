"""The Life menu, the toolbar and the sidebar.

An entry is a command, `-` for a separator, `Name>` for a submenu, or `Command:ControlType:width` for a control of
the toolbar. A command's icon is icons/<command>.svg.
"""

MENUS = {
    "Life": """NewUniverse NewModel UseSelection Library - Run Step Back Reset - Viewer -
               Universe> Drawing> Patterns> Rules> Classroom> Laboratory> - Examples> Help About""",
    "Universe": """Settings GoToGeneration StepSize StopWhenSettled - MoveWindow CentreWindow Follow -
                   ConvertToValues LivePicture""",
    "Drawing": """Clear Random RandomFill - Draw DrawState Brush - RotateRight RotateLeft FlipLeftRight FlipTopBottom -
                  ShiftLeft ShiftRight ShiftUp ShiftDown - AdvanceSelection""",
    "Patterns": "PastePattern CopyRle - OpenPattern SavePattern - ExportPng ExportGif",
    "Rules": "EditRule ChangeColour - LoadRuleFile ExportRule - UseNextGrid",
    "Classroom": "Preview ExplainCell PopulationChart - MakeExercise ExerciseKey MarkFolder",
    "Laboratory": "RecordHistory Census - Experiment Search Sweep - LoadResult",
    "Examples": """ExampleLesson ExampleBestiary ExampleGun ExampleChallenge -
                   ExampleFire ExampleEpidemic ExampleTissue -
                   ExampleWind ExampleRoad ExampleHourglass ExampleFoxes ExampleTown -
                   ExampleHeat ExampleRipples ExampleSandpile ExampleSpots ExampleMagnet ExampleDilemma -
                   ExampleRevisited ExampleUlam ExampleSnow ExampleGates""",
}
BUTTONS = """NewUniverse Library - Reset Back Run:ToggleButton Step - Clear Random Draw:ToggleButton -
             Preview:ToggleButton Viewer"""
TOOLBAR = f"{BUTTONS} - Rule:Combobox:190 - Speed:Combobox:90"
# src/calc/dialogs/sidebar_pages.cpp fills these.
SIDEBAR_PANELS = ("Settings", "Overview", "Library")
