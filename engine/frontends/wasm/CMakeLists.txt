if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(gambeta_wasm bindings_wasm.cpp string_wasm.cpp)
set_target_properties(gambeta_wasm PROPERTIES UNITY_BUILD OFF)
target_link_libraries(gambeta_wasm PRIVATE gambeta_api)
set_target_properties(gambeta_wasm PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The stack is as large as a native one, since every ply of a football search holds a move list. Without dynamic
# execution, a page's content policy need not allow eval.
# Linking at -O1 leaves out wasm-opt, of which conda-forge installs a version too old for its Emscripten.
target_link_options(gambeta_wasm PRIVATE -O1
  -sEXPORT_ES6 -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8 --no-entry
  -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
