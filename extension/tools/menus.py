"""The Life menu, the toolbar and the sidebar.

An entry is a command, `-` for a separator, `Name>` for a submenu, or `Command:ControlType:width` for a control of
the toolbar. A command's icon is icons/<command>.svg.
"""

MENUS = {
    "Life": """NewUniverse NewStateModel Library - Run Step Back Reset - Viewer -
               Universe> Drawing> Rules> Classroom> Laboratory> Hobbyists> - Examples> Help About""",
    "Universe": """Settings GoToGeneration StopWhenSettled - MoveWindow CentreWindow Follow -
                   UseSelection ConvertToValues LivePicture""",
    "Drawing": """Clear ClearOutside Random RandomFill MakeSeed - Draw DrawState Brush -
                  RotateRight RotateLeft FlipLeftRight FlipTopBottom - ShiftLeft ShiftRight ShiftUp ShiftDown""",
    "Rules": "EditRule ChangeColour - NewModel UseNextGrid",
    "Classroom": """Preview ExplainCell PopulationChart - CopyPicture ExportPng ExportGif -
                    MakeExercise ExerciseKey MarkFolder - LimitFlashing""",
    "Laboratory": "RecordHistory Experiment - LoadResult",
    "Hobbyists": """PastePattern OpenClipboard CopyRle OpenPattern SavePattern - StepSize AdvanceSelection -
                    Identify Census Search Sweep ExploreRules - LoadResult ShowObject ShowInSoup -
                    LoadRuleFile ExportRule""",
    "Examples": """ExampleLesson ExampleBestiary ExampleGun ExampleChallenge -
                   ExampleFire ExampleEpidemic ExampleTissue -
                   ExampleWind ExampleRoad ExampleHourglass ExampleFoxes ExampleTown -
                   ExampleHeat ExampleRipples ExampleSandpile ExampleSpots ExampleMagnet ExampleDilemma -
                   ExampleRevisited ExampleUlam ExampleSnow ExampleGates""",
}
BUTTONS = """NewUniverse Library - Reset Back Run:ToggleButton Step - Clear Random Draw:ToggleButton -
             Preview:ToggleButton Viewer"""
TOOLBAR = f"{BUTTONS} - RuleCaption:FixedText Rule:Combobox:190 - SpeedCaption:FixedText Speed:Combobox:90"
# src/calc/dialogs/sidebar_pages.cpp fills these.
SIDEBAR_PANELS = ("Settings", "Overview", "Library")
