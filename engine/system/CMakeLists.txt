# NAME_posix.cpp and NAME_windows.cpp each implement NAME.hpp. Any other source file serves both systems.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
endif()
gambeta_layer(gambeta_system ${sources})
target_link_libraries(gambeta_system PUBLIC fmt::fmt Threads::Threads)
# System headers depend on the order in which they are included, so each file is compiled alone.
set_target_properties(gambeta_system PROPERTIES UNITY_BUILD OFF)
