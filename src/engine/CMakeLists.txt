calclife_layer(engine Threads::Threads)

# A tally comes back in two registers. Adding it as one vector goes through memory, and stalls every tile.
set_source_files_properties(bounded_universe.cpp tile_field.cpp tile_plane.cpp
  PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
# GCC would split the short loop that lists the tiles into three.
set_property(SOURCE tile_field.cpp APPEND PROPERTY COMPILE_OPTIONS -O2)

# The sources in simd/ are compiled once per instruction set; instruction_set.cpp chooses at run time.
file(GLOB simd_sources CONFIGURE_DEPENDS simd/*.cpp)
function(calclife_simd name)
  add_library(calclife_simd_${name} OBJECT ${simd_sources})
  target_include_directories(calclife_simd_${name} PRIVATE
    $<TARGET_PROPERTY:calclife_engine,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(calclife_simd_${name} PRIVATE CALCLIFE_ISA=${name})
  target_compile_options(calclife_simd_${name} PRIVATE ${ARGN})
  target_sources(calclife_engine PRIVATE $<TARGET_OBJECTS:calclife_simd_${name}>)
endfunction()

calclife_simd(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  calclife_simd(avx2 -mavx2 -mpopcnt -mbmi -mbmi2 -mlzcnt)
  calclife_simd(avx512 -mavx512f -mavx512bw -mavx512vl -mavx512vbmi -mavx512vbmi2
    -mavx512vpopcntdq -mpopcnt -mbmi -mbmi2 -mlzcnt)
  target_compile_definitions(calclife_engine PRIVATE CALCLIFE_X86)
endif()
