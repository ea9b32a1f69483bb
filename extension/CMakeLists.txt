# Makes CalcLife.oxt.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS * ../examples/workbooks/* ../docs/*)
set(oxt ${PROJECT_BINARY_DIR}/CalcLife.oxt)
add_custom_command(OUTPUT ${oxt}
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/tools/package.py --output ${oxt}
    --library ${OFFICE_PLATFORM} $<TARGET_FILE:calclife> --types ${CALCLIFE_TYPES}
  DEPENDS calclife ${CALCLIFE_TYPES} ${resources} ${PROJECT_SOURCE_DIR}/src/formats/patterns/pattern_formats.def
  COMMENT "Packaging CalcLife.oxt" VERBATIM)
add_custom_target(oxt ALL DEPENDS ${oxt})

# Saves the example workbooks in both languages, under examples/ in the build folder. This runs the office.
find_program(UNO_PYTHON NAMES python3 python PATHS ${OFFICE_HOME}/program /usr/bin NO_DEFAULT_PATH
  DOC "A Python that can import uno")
add_custom_target(example_workbooks
  COMMAND ${CMAKE_COMMAND} -E env CALCLIFE_BUILD=${PROJECT_BINARY_DIR}
    ${UNO_PYTHON} ${PROJECT_SOURCE_DIR}/examples/save_workbooks.py ${PROJECT_BINARY_DIR}/examples
  DEPENDS oxt VERBATIM)
