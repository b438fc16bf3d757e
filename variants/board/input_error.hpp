#pragma once

#include <stdexcept>

namespace gambeta {

/// Something that a user wrote cannot be accepted. The message names the cause, in lower case with no full stop.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gambeta
