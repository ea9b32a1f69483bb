# These drive the installed CalcLife.oxt in a real office, from Python. They fail without one.
# Each module is there twice: for this system's office, and with `ctest -C newest -L newest` for the newest.
if(NOT CALCLIFE_EXTENSION OR CMAKE_CROSSCOMPILING)
  return()
endif()
file(GLOB modules CONFIGURE_DEPENDS test_*.py)
foreach(module ${modules})
  get_filename_component(module ${module} NAME_WE)
  add_test(NAME office_${module} COMMAND ${UNO_PYTHON} -m unittest ${module}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  add_test(NAME newest_${module} CONFIGURATIONS newest
    COMMAND ${PROJECT_SOURCE_DIR}/tests/in-newest python3 -m unittest ${module}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(newest_${module} PROPERTIES LABELS newest)
  set_tests_properties(office_${module} newest_${module} PROPERTIES
    ENVIRONMENT "CALCLIFE_BUILD=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
endforeach()
# A pointer and a keyboard do not wait for a busy machine.
set_tests_properties(office_test_window newest_test_window office_test_viewer newest_test_viewer
  PROPERTIES RUN_SERIAL ON)
# The longest go first, so that none is left to run alone at the end.
foreach(module test_as_typed test_habits test_picture test_travel)
  set_tests_properties(office_${module} newest_${module} PROPERTIES COST 100)
endforeach()
