calclife_layer(engine calclife_core Threads::Threads)

# A tally comes back in two registers. Adding it as one vector goes through memory, and stalls every tile.
set_source_files_properties(bounded/bounded_universe.cpp tiles/tile_field.cpp tiles/tile_plane.cpp
  PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
# GCC would split the short loop that lists the tiles into three.
set_property(SOURCE tiles/tile_field.cpp APPEND PROPERTY COMPILE_OPTIONS -O2)

# Compiles the sources in simd/ once more, for processors that match the regular expression and have all the
# FEATURES. Those in ALSO come with the others, and not every compiler can ask for them at run time.
file(GLOB simd_sources CONFIGURE_DEPENDS simd/*.cpp)
function(instruction_set name processors)
  cmake_parse_arguments(PARSE_ARGV 2 row "" "" "FEATURES;ALSO")
  if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES ${processors})
    return()
  endif()
  add_library(calclife_simd_${name} OBJECT ${simd_sources})
  target_include_directories(calclife_simd_${name} PRIVATE
    $<TARGET_PROPERTY:calclife_engine,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(calclife_simd_${name} PRIVATE CALCLIFE_ISA=${name})
  list(TRANSFORM row_ALSO PREPEND -m)
  list(TRANSFORM row_FEATURES PREPEND -m OUTPUT_VARIABLE flags)
  target_compile_options(calclife_simd_${name} PRIVATE ${flags} ${row_ALSO})
  target_sources(calclife_engine PRIVATE $<TARGET_OBJECTS:calclife_simd_${name}>)
  list(TRANSFORM row_FEATURES REPLACE ".+" "__builtin_cpu_supports(\"\\0\")")
  list(JOIN row_FEATURES " && " supported)
  if(NOT supported)
    set(supported true)
  endif()
  set(instruction_sets "${instruction_sets}INSTRUCTION_SET(${name}, ${supported})\n" PARENT_SCOPE)
endfunction()

# The table of instruction sets, from the slowest to the fastest.
instruction_set(baseline ".")
instruction_set(avx2 "x86_64|AMD64" FEATURES avx2 popcnt bmi bmi2 ALSO lzcnt)
instruction_set(avx512 "x86_64|AMD64"
  FEATURES avx2 avx512f avx512bw avx512vl avx512vbmi avx512vbmi2 avx512vpopcntdq popcnt bmi bmi2 ALSO lzcnt)

file(CONFIGURE OUTPUT generated/instruction_sets.inc CONTENT "${instruction_sets}")
