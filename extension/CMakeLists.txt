# Lays the package out in package/ and zips it into CalcLife.oxt.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS *)
set(oxt ${PROJECT_BINARY_DIR}/CalcLife.oxt)
add_custom_command(OUTPUT ${oxt}
  COMMAND ${CMAKE_COMMAND}
    -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR} -DPACKAGE=${CMAKE_CURRENT_BINARY_DIR}/package -DOXT=${oxt}
    -DLIBRARY=$<TARGET_FILE:calclife> -DTYPES=${CALCLIFE_TYPES} -DVERSION=${PROJECT_VERSION}
    -DUNO_ENVIRONMENT=${UNO_ENVIRONMENT} -DOFFICE_PLATFORM=${OFFICE_PLATFORM}
    -P ${PROJECT_SOURCE_DIR}/cmake/package.cmake
  DEPENDS calclife ${CALCLIFE_TYPES} ${resources} ${PROJECT_SOURCE_DIR}/cmake/package.cmake
    ${PROJECT_SOURCE_DIR}/cmake/xcu.cmake
  COMMENT "Packaging CalcLife.oxt" VERBATIM)
add_custom_target(oxt ALL DEPENDS ${oxt})
