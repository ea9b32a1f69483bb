# The Life menu and toolbar. cmake/xcu.cmake explains the notation; icons/<command>.svg is a command's icon.

make_items(LIFE_MENU command
  NewUniverse UseSelection -
  Run Step Back Reset -
  Clear Random -
  Draw LivePicture)
add_translated(LIFE_TITLE Title menu_Life)

set(buttons NewUniverse - Run:ToggleButton Step Back Reset - Clear Random Draw:ToggleButton)
make_items(TOOLBAR tip ${buttons} - Rule:Combobox:190 Speed:Combobox:90)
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
