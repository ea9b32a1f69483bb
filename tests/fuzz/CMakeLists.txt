# One libFuzzer program for each parser, built when CALCLIFE_SANITIZE includes fuzzer-no-link (see
# docs/building.md). Otherwise the source is only compiled, so that it cannot go stale.
if(CALCLIFE_SANITIZE MATCHES "fuzzer-no-link")
  add_custom_target(fuzzers)
  foreach(parser pattern rle macrocell life mcell xlife dblife lists apgcode gzip rule_text hrot margolus weighted_life chances
      values rule_table rule_file edges)
    add_executable(fuzz_${parser} parsers_fuzzer.cpp)
    target_compile_definitions(fuzz_${parser} PRIVATE CALCLIFE_PARSER="${parser}")
    target_link_libraries(fuzz_${parser} PRIVATE calclife_analysis -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${parser})
  endforeach()
else()
  add_library(fuzz_source OBJECT parsers_fuzzer.cpp)
  target_compile_definitions(fuzz_source PRIVATE CALCLIFE_PARSER="pattern")
  target_link_libraries(fuzz_source PRIVATE calclife_analysis)
endif()
