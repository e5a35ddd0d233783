// The interpreter of gates. kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace oddsmith::sliced::HWY_NAMESPACE {

template <unsigned Table>
#if HWY_IS_ASAN || HWY_IS_TSAN
HWY_NOINLINE  // As one function, a sanitizer's build of all the gates takes many minutes.
#else
HWY_INLINE
#endif
    void
    runGateOf(Plane& out, const Plane& a, const Plane& b, const Plane& c) {
  for (std::size_t i = 0; i < columns; ++i)
    store(out, i, logic<Table>(load(a, i), load(b, i), load(c, i)));
}

/// Finds the gate's table among `Count` of them by halving. Processors predict those branches far
/// better than one jump with 128 targets.
template <unsigned First, unsigned Count>
HWY_INLINE void runGate(unsigned table, Plane& out, const Plane& a, const Plane& b,
                        const Plane& c) {
  if constexpr (Count == 2) {
    runGateOf<First>(out, a, b, c);
  } else if (table < First + Count / 2) {
    runGate<First, Count / 2>(table, out, a, b, c);
  } else {
    runGate<First + Count / 2, Count / 2>(table, out, a, b, c);
  }
}

inline void runGates(Plane* rows, std::span<const Gate> gates) {
  for (const Gate& gate : gates) {
    const auto [a, b, c] = gate.inputs;
    runGate<0, 256>(gate.table, rows[gate.result], rows[a], rows[b], rows[c]);
  }
}

}  // namespace oddsmith::sliced::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
