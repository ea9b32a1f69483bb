# Each source here is one program that needs no office. They are not tests: run them on a quiet machine.
file(GLOB sources CONFIGURE_DEPENDS *_benchmark.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support calclife_analysis)
endforeach()
