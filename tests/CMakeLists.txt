set(CALCLIFE_GOOGLETEST "" CACHE PATH "The source of GoogleTest, for a system that has no build of it")
if(CALCLIFE_GOOGLETEST)
  add_subdirectory(${CALCLIFE_GOOGLETEST} googletest EXCLUDE_FROM_ALL)
else()
  find_package(GTest REQUIRED)
endif()
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp HINTS ${UTFCPP_INCLUDE_DIR}/.. REQUIRED)
include_directories(SYSTEM ${JSON_INCLUDE_DIR})

# The tests spend their time in the product, so they are compiled for a quick build.
add_compile_options(-O1)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC CALCLIFE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC calclife_engine GTest::gmock
 )
calclife_unite(test_support ${support_sources})
option(CALCLIFE_RAPIDCHECK "Have RapidCheck shrink a failing case; cross compilers have no build of it" ON)
if(CALCLIFE_RAPIDCHECK)
  find_package(rapidcheck REQUIRED)
  target_compile_definitions(test_support PRIVATE CALCLIFE_RAPIDCHECK)
  target_link_libraries(test_support PRIVATE rapidcheck)
endif()

add_custom_target(office_free_tests)

# calclife_tests([<libraries>...]) makes the program <folder>_tests from the sources of the current folder.
function(calclife_tests)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support GTest::gmock_main ${ARGN})
  calclife_unite(${folder}_tests ${sources})
  add_dependencies(office_free_tests ${folder}_tests)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
  get_filename_component(folder ${folder} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
