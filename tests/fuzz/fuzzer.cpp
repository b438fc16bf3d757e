// One libFuzzer program for every target. The variable GAMBETA_FUZZ_TARGET names the one to run.
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "targets.hpp"

namespace {

const gambeta::fuzz::Target& chosen_target() {
  const char* const name = std::getenv("GAMBETA_FUZZ_TARGET");
  for (const auto& target : gambeta::fuzz::targets()) {
    if (name != nullptr && target.name == name) return target;
  }
  throw std::invalid_argument("set GAMBETA_FUZZ_TARGET to the name of a folder in tests/fuzz/seeds");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const gambeta::fuzz::Target& target = chosen_target();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
