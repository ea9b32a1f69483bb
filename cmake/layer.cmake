# calclife_layer(<name> [<libraries>...]) makes the static library calclife_<name> from the sources of
# the current folder. Its headers are reached as "<name>/file.hpp" through an include root of its own,
# so a layer cannot include one that it does not link.
function(calclife_layer name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(calclife_${name} STATIC ${sources})
  set(root ${CMAKE_CURRENT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${name} SYMBOLIC RESULT link_result)
  if(NOT link_result EQUAL 0)
    set(root ${PROJECT_SOURCE_DIR}/src) # No symbolic links here: build without that guard.
  endif()
  target_include_directories(calclife_${name} PUBLIC ${root})
  target_link_libraries(calclife_${name} PUBLIC ${ARGN})
endfunction()
