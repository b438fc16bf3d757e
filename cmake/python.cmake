# GAMBETA_PYTHON: the layers go into a shared module, which must leave no library for its user to find.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
add_compile_definitions(FMT_HEADER_ONLY)
list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
