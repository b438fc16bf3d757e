if(NOT GAMBETA_PYTHON)
  return()
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind 2.5 CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE bindings.cpp)
target_compile_options(nanobind-static PRIVATE -w)
target_link_libraries(_core PRIVATE gambeta_api gambeta_table_files)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # The module carries its libraries, and hides them from the other modules of the process.
  target_link_options(_core PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL LINKER:--as-needed)
endif()
install(TARGETS _core LIBRARY DESTINATION gambeta COMPONENT python EXCLUDE_FROM_ALL)
