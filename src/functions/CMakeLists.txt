calclife_layer(functions calclife_analysis)
calclife_generate(calclife_functions functions.inc ${CALCLIFE_IDL})
target_include_directories(calclife_functions PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
