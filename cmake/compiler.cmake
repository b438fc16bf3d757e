set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Most compile time goes on the standard headers, so each target is compiled as one unit. A source with options of its
# own, as the hot ones have, stays apart.
option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# The hot code asks for -O3 itself; everywhere else it would only slow the build.
set(hot_options $<$<CONFIG:Release>:-O3>)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(GAMBETA_PROFILE STREQUAL "generate")
  list(APPEND hot_options -fprofile-generate)
  add_link_options(-fprofile-generate)
elseif(GAMBETA_PROFILE STREQUAL "use")
  list(APPEND hot_options -fprofile-use -fprofile-partial-training -Wno-missing-profile)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${GAMBETA_WERROR}>:-Werror>)
# GCC 12 warns falsely inside std::string's operator+ (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

if(GAMBETA_ASSERTIONS OR GAMBETA_SANITIZE)
  add_compile_options(-UNDEBUG -D_GLIBCXX_ASSERTIONS)
endif()

if(GAMBETA_SANITIZE)
  add_compile_options(-fsanitize=${GAMBETA_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GAMBETA_SANITIZE})
endif()

if(GAMBETA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
