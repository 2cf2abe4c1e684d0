#lang racket/base
;; Times Fire Plane in 2htdp for bench/library. Prints the median CPU
;; milliseconds of one call.
;;   racket worlds.rkt update FIRES DROPS
;;   racket worlds.rkt frame FIRES DROPS
(require racket/class
         (only-in racket/draw make-bitmap) (only-in mrlib/image-core render-image)
         "fireplane.rkt")

;; Places are a formula, so that Go can build the same world.
(define (bench-world fires drops)
  (world (plane (posn 20 40) 1)
         (for/list ([i fires]) (fire (posn (modulo (+ 50 (* i 113)) 600) 380) (+ 1.0 (modulo i 7))))
         (for/list ([i drops]) (posn (modulo (* i 37) 600) (+ 40 (modulo (* i 53) 353))))))

(define sink #f)
;; Mean milliseconds a call, over at least 400 of them, in batches that double.
(define (per-call f)
  (define start (current-process-milliseconds))
  (let loop ([calls 0] [batch 1])
    (for ([_ (in-range batch)]) (set! sink (f)))
    (define spent (- (current-process-milliseconds) start))
    (if (< spent 400)
        (loop (+ calls batch) (* 2 batch))
        (exact->inexact (/ spent (+ calls batch))))))

(define (median-of-five f)
  (set! sink (f))
  (collect-garbage)
  (list-ref (sort (for/list ([_ 5]) (per-call f)) <) 2))

(module+ main
  (define-values (work fires drops) (vector->values (current-command-line-arguments)))
  (define w (bench-world (string->number fires) (string->number drops)))
  (define dc (send (make-bitmap WIDTH HEIGHT) make-dc))
  ;; Each tick starts from the same world, so the drops never drain.
  (displayln (median-of-five (if (equal? work "update")
                                 (λ () (update-world w))
                                 (λ () (send dc clear) (render-image (draw-world w) dc 0 0))))))
