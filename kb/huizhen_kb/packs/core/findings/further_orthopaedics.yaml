acetabular_fracture_line:
  name: {zh: 髋臼骨折线, en: Fracture line through the acetabulum}
  kind: imaging
  parents: [hip_fracture]
  zh: [髋臼~(骨折线|骨质不连续|骨皮质中断), 髋臼(前|后)(柱|壁)骨折]
  en: [(posterior wall|anterior column|posterior column) fracture]
posterior_sag:
  name: {zh: 胫骨后沉征, en: Posterior sag of the tibia}
  kind: sign
  zh: [胫骨~(后沉|塌陷征)]
  en: [sag sign]
high_riding_patella:
  name: {zh: 高位髌骨, en: High-riding patella}
  kind: imaging
  zh: [髌骨(上移|高位)]
  en: [patella alta]
blood_under_nail:
  name: {zh: 甲下积血, en: Blood under the nail}
  kind: sign
  zh: [(甲下|指甲|趾甲)~(淤血|瘀血|青紫|紫黑)]
  en: [blood (under|beneath)~(fingernail|toenail), nail~turned (purple|black)]
plantar_bruise:
  name: {zh: 足底瘀斑, en: Bruising of the sole}
  kind: sign
  parents: [bruising]
  zh: [足底~(淤青|淤血)]
  en: [plantar (ecchymosis|bruising)]
cuff_calcification:
  name: {zh: 肩袖钙化灶, en: Calcium in the rotator cuff}
  kind: imaging
  zh: [(冈上肌|肩袖|大结节)~钙化]
  en: [(calcification|calcific deposit)~(supraspinatus|rotator cuff)]
bicipital_tenderness:
  name: {zh: 结节间沟压痛, en: Tender bicipital groove}
  kind: sign
  parents: [shoulder_tenderness]
  zh: [结节间沟~压痛, Speed(试验|征), Yergason(试验|征)]
  en: [tender~bicipital groove, (Speed|Yergason) test]
intra_articular_fragment:
  name: {zh: 关节内游离骨块, en: Loose fragment in a joint}
  kind: imaging
  zh: [关节(腔|)内~游离(体|骨)]
  en: [intraarticular loose]
fallen_arch:
  name: {zh: 足弓低平, en: Fallen arch}
  kind: sign
  parents: [foot_deformity]
  zh: [足弓~(低平|消失|变平)]
  en: [fallen arches, arch~(collapsed|flattened)]
extra_digit:
  name: {zh: 多余指趾, en: Extra digit}
  kind: sign
  zh: [(多|赘生)(一个|一根)(手指|脚趾), 赘生指]
  en: [extra (finger|toe|thumb)]
fused_digits:
  name: {zh: 指趾相连, en: Joined digits}
  kind: sign
  zh: [(手指|脚趾|中环指)~(连在一起|相连|未分开)]
  en: [(webbed|fused) (fingers|toes)]
chondroid_calcification:
  name: {zh: 软骨样钙化, en: Cartilage-type calcification}
  kind: imaging
  zh: [(环状|弧形|爆米花样|砂粒样)钙化]
  en: [rings and arcs, chondroid matrix]
subungual_point_pain:
  name: {zh: 甲下点状剧痛, en: Pinpoint pain under a nail}
  kind: sign
  parents: [finger_pain]
  zh: [甲下~(剧痛|刺痛|压痛|蓝色), Love(试验|征)]
  en: [(pinpoint|exquisite) tenderness~nail]
muscle_ossification:
  name: {zh: 肌肉内骨化影, en: Bone forming in muscle}
  kind: imaging
  zh: [(软组织|肌肉|肌)内~骨化]
  en: [(ossification|calcification) (in|within)~(muscle|quadriceps)]
lateral_knee_pain:
  name: {zh: 膝外侧痛, en: Pain on the outer knee}
  parents: [knee_pain]
  zh: [股骨外上髁~(痛|压痛), Ober(试验|征)]
  en: [pain~outside of~knee, Ober test]
flavum_ossification:
  name: {zh: 黄韧带骨化, en: Ossified ligamentum flavum}
  kind: imaging
  parents: [spinal_canal_narrowing]
  zh: [黄韧带~钙化]
  en: [ossification of ligamentum flavum]
psoas_collection:
  name: {zh: 腰大肌内积液, en: Collection in the psoas}
  kind: imaging
  zh: [腰大肌~(肿胀|液性|低密度)]
  en: [(collection|fluid)~psoas]
lunate_collapse:
  name: {zh: 月骨硬化塌陷, en: "Sclerotic, collapsed lunate"}
  kind: imaging
  zh: [月骨~(密度增高|硬化|塌陷)]
  en: [(sclerosis|collapse) of lunate]
blue_sclerae: {name: {zh: 蓝色巩膜, en: Blue sclerae}, kind: sign, zh: [巩膜~(蓝色|发蓝), 蓝巩膜], en: [blue sclera]}
repeated_fractures:
  name: {zh: 反复骨折, en: Repeated fractures}
  kind: history
  zh: [多次骨折]
  en: [(recurrent|multiple previous) fractures]
repeated_sprains:
  name: {zh: 反复崴脚, en: Repeated ankle sprains}
  kind: history
  zh: [(反复|习惯性|经常)~(崴脚|踝扭伤)]
  en: [recurrent ankle sprains, keeps (rolling|spraining)~ankle]
