# The Life menu and toolbar. cmake/xcu.cmake explains the notation; icons/<command>.svg is a command's icon.

make_items(Rules_MENU command EditRule LoadRuleFile ExplainCell - DrawState ChangeColour)
make_items(Patterns_MENU command Library PastePattern CopyRle - OpenPattern SavePattern - ExportPng ExportGif)
make_items(Selection_MENU command
  RandomFill - RotateRight RotateLeft FlipLeftRight FlipTopBottom - ShiftLeft ShiftRight ShiftUp ShiftDown)
make_items(Plane_MENU command MoveWindow CentreWindow Follow)
make_items(Laboratory_MENU command RecordHistory Census - Search LoadResult Sweep)
make_items(Examples_MENU command ExampleBestiary ExampleGun ExampleLesson ExampleChallenge -
  ExampleRevisited ExampleUlam ExampleSnow - ExampleGates)
make_items(Options_MENU command Draw StopWhenSettled LivePicture)
make_items(LIFE_MENU command
  NewUniverse UseSelection Settings -
  Run Step Back GoToGeneration Reset -
  Clear Random -
  Rules> Patterns> Selection> Plane> Laboratory> Options> -
  Examples>)
add_translated(LIFE_TITLE Title menu_bar_Life)

set(buttons NewUniverse Library - Reset Back Run:ToggleButton Step - Clear Random Draw:ToggleButton)
make_items(TOOLBAR tip ${buttons} - Rule:Combobox:190 - Speed:Combobox:90)
make_items(NOTEBOOKBAR tip ${buttons})
add_translated(TOOLBAR_TITLE UIName menu_Life)

file(GLOB icons ${SOURCE}/icons/*.svg)
foreach(icon ${icons})
  get_filename_component(command ${icon} NAME_WE)
  string(APPEND IMAGES "<node oor:name=\"org.calclife.${command}\" oor:op=\"replace\">\n")
  add_property(IMAGES URL org.calclife:${command})
  string(APPEND IMAGES "<node oor:name=\"UserDefinedImages\">\n")
  add_property(IMAGES ImageSmallURL %origin%/icons/${command}.svg)
  add_property(IMAGES ImageBigURL %origin%/icons/${command}.svg)
  string(APPEND IMAGES "</node></node>\n")
endforeach()
add_translated(FILTER_TITLE UIName files_patterns)
