#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace gambeta::search {

/// Asks the system to back some memory with large pages, which makes random access to it quicker.
using PageAdvice = void (*)(void* start, std::size_t bytes);

/// The search makes no system call itself. Without advice it only runs a little slower. Call this before any search.
void set_page_advice(PageAdvice advice);

/// Zeroed memory that starts on a large page. Pages are handed out as they are first touched, so that a large block
/// costs no time to make.
class LargeBlock {
 public:
  LargeBlock() = default;
  /// Throws std::bad_alloc.
  explicit LargeBlock(std::size_t bytes);

  void* start() const { return start_; }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::unique_ptr<void, Free> memory_;
  void* start_ = nullptr;
};

/// One object in a block of its own.
template <class T>
class InLargeBlock {
 public:
  template <class... Arguments>
  explicit InLargeBlock(const Arguments&... arguments) : object_(new (block_.start()) T(arguments...)) {}

  T* operator->() const { return object_.get(); }

 private:
  struct Destroy {
    void operator()(T* object) const { std::destroy_at(object); }
  };

  LargeBlock block_{sizeof(T)};
  std::unique_ptr<T, Destroy> object_;
};

}  // namespace gambeta::search
