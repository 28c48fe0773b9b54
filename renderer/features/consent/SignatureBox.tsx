import './consent.css';
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import SignaturePad from 'signature_pad';
import { type Signature, SIGNATURE_BOX } from '#shared/consent/form.ts';
import { roundWithin } from '#shared/values/decimal.ts';

/** Mount it again to clear it. */
export function SignatureBox({
  onChange,
}: {
  onChange: (strokes: Signature['strokes']) => void;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const report = useEffectEvent(onChange);

  useEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const pad = new SignaturePad(element);
    const { width, height } = SIGNATURE_BOX;
    // The box keeps its shape, so one number scales both ways. Turning a tablet changes it.
    let scale = 1;
    const fit = new ResizeObserver(() => {
      const factor = element.offsetWidth / width / scale;
      const drawn = pad.toData().map((stroke) => ({
        ...stroke,
        points: stroke.points.map((point) => ({ ...point, x: point.x * factor, y: point.y * factor })),
      }));
      scale *= factor;
      Object.assign(element, {
        width: width * scale * devicePixelRatio,
        height: height * scale * devicePixelRatio,
      });
      element.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio);
      pad.fromData(drawn);
    });
    fit.observe(element);
    pad.addEventListener('endStroke', () =>
      report(
        pad
          .toData()
          .map(({ points }) =>
            points.map(({ x, y }) => [roundWithin(x / scale, width), roundWithin(y / scale, height)]),
          ),
      ),
    );
    return () => {
      fit.disconnect();
      pad.off();
    };
  }, []);

  return <canvas ref={canvas} className="signature" aria-label="Signature box" />;
}
