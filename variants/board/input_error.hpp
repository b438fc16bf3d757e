#pragma once

#include <stdexcept>

#include "messages/message.hpp"

namespace gambeta {

/// Something that a user wrote cannot be accepted. The message names the cause, in lower case with no full stop.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const Message& message) : std::runtime_error(message.text()), message_(message) {}

  const Message& message() const { return message_; }

 private:
  Message message_;
};

}  // namespace gambeta
